slto-tuning: 1
functions:
  - name: hot
    passes: [unroll-by-8]

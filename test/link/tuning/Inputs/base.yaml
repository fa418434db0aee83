# Each sequence gives `hot` of sums.c other code.
slto-knowledge: 1
counters: perf
programs:
  - name: twin
    family: kin
    events: {branches: 0.1}
    sequences:
      - {speed-up: 1.5, passes: [unroll-by-2]}
      - {speed-up: 1.4, passes: [unroll-by-4]}
      - {speed-up: 1.3, passes: [unroll-by-8]}
      - {speed-up: 1.2, passes: [unroll-by-2, align-loops-64]}
      - {speed-up: 1.1, passes: [unroll-by-8, align-loops-64]}

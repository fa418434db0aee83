slto-knowledge: 1
counters: cachegrind

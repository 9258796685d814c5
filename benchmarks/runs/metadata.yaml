# The largest sum of a run of one or more numbers.
timeLimitMs: 1000
memoryLimitMb: 128

# flink: >=1.19
# cluster: own
taskmanager.memory:
  process.size: 8g # want error memory-config `JVM overhead, which is above its maximum`
  flink.size: 2g

# cluster: own
# The bounds are the wrong way round.
apiVersion: flink.apache.org/v1beta1
kind: FlinkDeployment
metadata:
  name: orders
spec:
  flinkConfiguration:
    taskmanager.memory.network.min: 256m # want error memory-config `above its maximum`
    taskmanager.memory.network.max: 128m
  jobManager:
    resource:
      memory: 1024m
  taskManager:
    resource:
      memory: 2048m

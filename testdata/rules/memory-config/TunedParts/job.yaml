# cluster: own
# Every part fits.
apiVersion: flink.apache.org/v1beta1
kind: FlinkDeployment
metadata:
  name: orders
spec:
  flinkConfiguration:
    taskmanager.memory.managed.fraction: "0.1"
    taskmanager.memory.network.min: 128m
    taskmanager.memory.network.max: 256m
  jobManager:
    resource:
      memory: 1024m
  taskManager:
    resource:
      memory: 2048m

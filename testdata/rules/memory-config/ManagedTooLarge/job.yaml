# cluster: own
# Managed memory leaves no room.
apiVersion: flink.apache.org/v1beta1
kind: FlinkDeployment
metadata:
  name: orders
spec:
  flinkConfiguration:
    taskmanager.memory.managed.size: 2g
  jobManager:
    resource:
      memory: 1024m
  taskManager:
    resource:
      memory: 2048m # want error memory-config

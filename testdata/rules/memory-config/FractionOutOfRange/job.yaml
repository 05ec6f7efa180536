# cluster: own
# A fraction is no percentage.
apiVersion: flink.apache.org/v1beta1
kind: FlinkDeployment
metadata:
  name: orders
spec:
  flinkConfiguration:
    taskmanager.memory.managed.fraction: "40" # want error memory-config `out of range`
  jobManager:
    resource:
      memory: 1024m
  taskManager:
    resource:
      memory: 2048m

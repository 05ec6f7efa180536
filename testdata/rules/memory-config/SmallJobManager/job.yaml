# cluster: own
# The fixed parts alone need more.
apiVersion: flink.apache.org/v1beta1
kind: FlinkDeployment
metadata:
  name: orders
spec:
  jobManager:
    resource:
      memory: 512m # want error memory-config `JobManager`
  taskManager:
    resource:
      memory: 1024m

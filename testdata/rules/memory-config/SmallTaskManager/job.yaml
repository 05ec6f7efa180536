# cluster: own
# The fixed parts alone need more.
apiVersion: flink.apache.org/v1beta1
kind: FlinkDeployment
metadata:
  name: orders
spec:
  jobManager:
    resource:
      memory: 1024m
  taskManager:
    resource:
      memory: 768m # want error memory-config `need 896 MiB, but the process size is 768 MiB`

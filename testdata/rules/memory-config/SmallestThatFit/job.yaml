# cluster: own
# Both just fit.
apiVersion: flink.apache.org/v1beta1
kind: FlinkDeployment
metadata:
  name: orders
spec:
  jobManager:
    resource:
      memory: 700m
  taskManager:
    resource:
      memory: 1Gi

# cluster: own
# A bare number counts milliseconds.
apiVersion: flink.apache.org/v1beta1
kind: FlinkDeployment
metadata:
  name: orders
spec:
  flinkConfiguration:
    execution.checkpointing.interval: "5" # want error checkpoint-config

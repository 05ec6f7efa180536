# cluster: own
# A bare number counts milliseconds.
apiVersion: flink.apache.org/v1beta1
kind: FlinkDeployment
metadata:
  name: orders
spec:
  flinkConfiguration:
    execution.checkpointing.interval: 1 min
    execution.checkpointing.timeout: "5" # want error checkpoint-config

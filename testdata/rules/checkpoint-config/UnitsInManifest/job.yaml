# cluster: own
# With a unit, even a short interval is meant.
apiVersion: flink.apache.org/v1beta1
kind: FlinkDeployment
metadata:
  name: orders
spec:
  flinkConfiguration:
    execution.checkpointing.interval: 50 ms
    execution.checkpointing.timeout: 5 min

apiVersion: flink.apache.org/v1beta1
kind: FlinkDeployment
metadata:
  name: orders
spec:
  flinkConfiguration:
    execution.checkpointing.interval: 1 min
  job:
    jarURI: local:///opt/flink/usrlib/orders.jar
    entryClass: UidOnNextStep

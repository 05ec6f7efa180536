apiVersion: flink.apache.org/v1beta1
kind: FlinkDeployment
metadata:
  name: totals
spec:
  flinkConfiguration:
    state.checkpoints.dir: file:///flink-data/checkpoints
  job:
    jarURI: local:///opt/flink/usrlib/job.jar

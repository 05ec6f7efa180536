# cluster: own
# Only a job with that strategy reads its delay.
apiVersion: flink.apache.org/v1beta1
kind: FlinkDeployment
metadata:
  name: orders
spec:
  flinkConfiguration:
    restart-strategy.failure-rate.delay: soon # want warning invalid-config

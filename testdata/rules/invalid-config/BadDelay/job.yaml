# cluster: own
# The strategy reads its delay.
apiVersion: flink.apache.org/v1beta1
kind: FlinkDeployment
metadata:
  name: orders
spec:
  flinkConfiguration:
    restart-strategy: fixed-delay
    restart-strategy.fixed-delay.delay: soon # want error invalid-config

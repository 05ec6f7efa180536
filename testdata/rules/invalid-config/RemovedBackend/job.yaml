# cluster: own
# Flink 2 has dropped the short names from before 1.13.
apiVersion: flink.apache.org/v1beta1
kind: FlinkDeployment
metadata:
  name: orders
spec:
  flinkConfiguration:
    state.backend: jobmanager # want [>=2.0] error invalid-config `removed in 2.0`

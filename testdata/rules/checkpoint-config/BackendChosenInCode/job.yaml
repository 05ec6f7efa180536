# The job replaces the backend.
apiVersion: flink.apache.org/v1beta1
kind: FlinkDeployment
metadata:
  name: orders
spec:
  flinkConfiguration:
    state.backend: hashmap
    state.backend.incremental: "true"

# not run: has no job
# Only RocksDB and ForSt checkpoint incrementally.
apiVersion: flink.apache.org/v1beta1
kind: FlinkDeployment
metadata:
  name: orders
spec:
  flinkConfiguration:
    state.backend: hashmap
    state.backend.incremental: "true" # want note checkpoint-config `heap`

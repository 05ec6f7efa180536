# not run: has no job
# An emptyDir goes with its pod.
apiVersion: flink.apache.org/v1beta1
kind: FlinkDeployment
metadata:
  name: orders
spec:
  flinkConfiguration:
    state.checkpoints.dir: file:///flink-data/checkpoints # want warning checkpoint-config `do not share`
  podTemplate:
    spec:
      containers:
        - name: flink-main-container
          volumeMounts:
            - {name: data, mountPath: /flink-data}
      volumes:
        - name: data
          emptyDir: {}

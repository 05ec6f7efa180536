# not run: has no job
# A claim outlives the pods.
apiVersion: flink.apache.org/v1beta1
kind: FlinkDeployment
metadata:
  name: orders
spec:
  flinkConfiguration:
    state.checkpoints.dir: file:///flink-data/checkpoints
  podTemplate:
    spec:
      containers:
        - name: flink-main-container
          volumeMounts:
            - {name: data, mountPath: /flink-data}
      volumes:
        - name: data
          persistentVolumeClaim: {claimName: flink}

# Only its place ties it to the job.
apiVersion: flink.apache.org/v1beta1
kind: FlinkDeployment
metadata:
  name: orders
spec:
  job:
    jarURI: local:///opt/flink/usrlib/app.jar

# A cluster that grows.
apiVersion: flink.apache.org/v1beta1
kind: FlinkDeployment
metadata:
  name: orders
spec:
  flinkConfiguration:
    taskmanager.numberOfTaskSlots: "2"
  mode: native
  taskManager:
    replicas: 2
  job:
    jarURI: local:///opt/flink/usrlib/job.jar
    entryClass: Orders

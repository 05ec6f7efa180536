# It names the class.
apiVersion: flink.apache.org/v1beta1
kind: FlinkDeployment
metadata:
  name: orders
spec:
  job:
    jarURI: local:///opt/flink/usrlib/orders.jar
    entryClass: Orders

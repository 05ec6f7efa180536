# not run: has no job
# The operator overrides the size.
apiVersion: flink.apache.org/v1beta1
kind: FlinkDeployment
metadata:
  name: orders
spec:
  flinkConfiguration:
    taskmanager.memory.process.size: 4g # want warning memory-config `limit`
  jobManager:
    resource:
      memory: 1024m
  taskManager:
    resource:
      memory: 2048m

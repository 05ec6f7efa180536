# not run: has no job
# The size is filled in later.
apiVersion: flink.apache.org/v1beta1
kind: FlinkDeployment
metadata:
  name: orders
spec:
  flinkConfiguration:
    taskmanager.memory.managed.size: 2g
  jobManager:
    resource:
      memory: 1024m
  taskManager:
    resource:
      memory: "{{ .Values.memory }}"

# not run: has no job
# Keys of other modules and of the team, and values that are filled in later.
apiVersion: flink.apache.org/v1beta1
kind: FlinkDeployment
metadata:
  name: orders
spec:
  flinkConfiguration:
    kubernetes.rest-service.exposed.type: ClusterIP
    kubernetes.operator.periodic.savepoint.interval: 1h
    yarn.application-attempts: "2"
    python.fn-execution.bundle.size: "1000"
    s3.path.style.access: "true"
    fs.s3a.endpoint: minio:9000
    metrics.reporter.prom.port: "9249"
    metrics.reporters.prom: "on"
    job.autoscaler.enabled: "true"
    pipeline.global-job-parameters.topic: orders
    orders.checkpointing.interval: often
    rest.host: example
    taskmanager.memory.network.mid: 1g
    execution.checkpointing.interval: ${INTERVAL}
    taskmanager.numberOfTaskSlots: "{{ .Values.slots }}"

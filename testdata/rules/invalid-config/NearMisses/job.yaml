# not run: has no job
# Flink ignores each of these in silence.
apiVersion: flink.apache.org/v1beta1
kind: FlinkDeployment
metadata:
  name: orders
spec:
  flinkConfiguration:
    taskmanager.numberOfTaskSlot: "2" # want warning invalid-config `numberOfTaskSlots`
    taskmanger.memory.process.size: 2g # want warning invalid-config
    parallelism.defualt: "2" # want warning invalid-config
    execution.checkpointing.min_pause: 1 s # want warning invalid-config
    state.checkpoint.dir: s3://orders/checkpoints # want warning invalid-config
    execution.checkpointing.num-retained: "2" # want [<1.20] warning invalid-config `came in 1.20`
    table.planner: blink # want [>=1.15] warning invalid-config `last read by 1.14`

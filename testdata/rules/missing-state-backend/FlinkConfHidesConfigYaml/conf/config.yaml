execution:
  checkpointing:
    dir: file:///var/lib/flink/checkpoints

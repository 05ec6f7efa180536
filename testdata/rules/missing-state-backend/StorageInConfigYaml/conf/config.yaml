jobmanager:
  rpc:
    address: localhost
state:
  checkpoints:
    dir: file:///var/lib/flink/checkpoints

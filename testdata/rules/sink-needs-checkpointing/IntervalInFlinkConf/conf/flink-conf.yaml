jobmanager.rpc.address: jobmanager
execution.checkpointing.interval: 1 min

state.backend: rocksdb
state.checkpoints.dir: file:///var/lib/flink/checkpoints

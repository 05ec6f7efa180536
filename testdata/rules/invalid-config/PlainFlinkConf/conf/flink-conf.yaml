# flink: <2.0
# cluster: own
parallelism.default: 2
taskmanager.numberOfTaskSlots: 2 # one for each core
state.backend: jobmanager

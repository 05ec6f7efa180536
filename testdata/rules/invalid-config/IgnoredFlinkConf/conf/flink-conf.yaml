# not run: has no job
rest.port: 8081 # want [>=2.0] warning invalid-config `does not read flink-conf.yaml`
parallelism.default:4 # want [<2.0] warning invalid-config `skips this line`
taskmanager: # want [<2.0] warning invalid-config `no nesting`
  numberOfTaskSlots: 4

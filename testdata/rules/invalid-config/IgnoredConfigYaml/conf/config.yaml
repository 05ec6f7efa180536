# not run: has no job
taskmanager.numberOfTaskSlots: 2 # want [<1.19] warning invalid-config `does not read config.yaml`

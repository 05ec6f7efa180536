taskmanager.numberOfTaskSlots: 2

services:
  jobmanager:
    image: flink
    command: standalone-job --job-classname BrokerAllowsAnHour
  kafka:
    image: apache/kafka
    environment:
      KAFKA_TRANSACTION_MAX_TIMEOUT_MS: 3600000

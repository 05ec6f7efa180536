<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>example</groupId>
  <artifactId>job</artifactId>
  <version>1</version>
  <properties>
    <maven.compiler.release>17</maven.compiler.release> <!-- want [<2.0] warning missing-add-opens -->
  </properties>
  <dependencies>
    <dependency>
      <groupId>org.apache.flink</groupId>
      <artifactId>flink-streaming-java</artifactId>
      <version>1.20.3</version>
    </dependency>
    <dependency>
      <groupId>org.apache.flink</groupId>
      <artifactId>flink-clients</artifactId>
      <version>1.20.3</version>
    </dependency>
  </dependencies>
</project>

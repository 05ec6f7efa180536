package main

import "testing"

func flinkDeployment(version, memory string) string {
	return "kind: FlinkDeployment\nspec:\n  flinkVersion: " + version + "\n  taskManager:\n    resource: {memory: " + memory + "}\n" +
		"  flinkConfiguration:\n    execution.checkpointing.dir: s3://orders\n"
}

func TestDeploymentWithNoJava(t *testing.T) {
	dir := newFolder(t, "k8s/job.yaml", flinkDeployment("v1_20", "2g"))
	dir.lint("k8s").exits(0).finds()
	dir.write("k8s/job.yaml", flinkDeployment("v1_18", "600m"))
	for _, path := range []string{"k8s", "k8s/job.yaml"} {
		dir.lint(path).exits(1).finds("job.yaml:5 error memory-config", "job.yaml:7 warning invalid-config")
	}
}

func TestErrorsDoNotDependOnAnAssumedVersion(t *testing.T) {
	dir := newFolder(t, "flink-conf.yaml", "taskmanager.memory.process.size: 16g\ntaskmanager.memory.network.min: 2g\n")
	dir.lint("flink-conf.yaml").finds()
	dir.lint("--flink-version", "1.16", "flink-conf.yaml").finds("flink-conf.yaml:2 error memory-config")
}

func TestBrokenClusterConfigEndsTheRun(t *testing.T) {
	repo := newRepo(t, src+"Job.java", job("Job"), ".flinklint.yml", "platform: {cluster-config: cluster.yml}", "cluster.yml", "rest.port: 1\nstate: [")
	repo.run().exits(2).says("platform.cluster-config", "cluster.yml:", "not valid YAML")
}

func TestRemovedAPIsAreReportedFromFlink2(t *testing.T) {
	repo := newRepo(t, src+"Job.java", job("Job", "env.setNumberOfExecutionRetries(3);"))
	const removed = "Job.java:10 warning removed-in-flink2"
	repo.lint().finds()
	repo.lint("--enable", "removed-in-flink2").finds(removed)
	repo.write("pom.xml", pom("2.2.0"))
	repo.lint().finds(removed)
	repo.lint("--disable", "removed-in-flink2").finds()
}

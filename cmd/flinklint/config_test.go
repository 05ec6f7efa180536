package main

import "testing"

func TestLevelsAndOverrides(t *testing.T) {
	repo := faulty(t, "tools/local/"+src+"Debug.java", job("Debug", anError, aWarning), ".flinklint.yml", `
rules:
  missing-returns: warning
  local-env-without-webui: error
overrides:
  - paths: [tools/**]
    rules: {missing-returns: off, local-env-without-webui: off}
  - paths: "Debug*.java"
    rules: {missing-returns: on}
`)
	const (
		lowered = "Job.java:10 warning missing-returns"
		raised  = "Job.java:11 error local-env-without-webui"
		debug   = "Debug.java:10 error missing-returns"
	)
	repo.lint().finds(lowered, raised, debug).says("with .flinklint.yml")
	repo.in(src).lint().finds(lowered, raised)
	newFolder(t).lint(repo.path("tools")).finds(debug)
	repo.lint("--disable", "missing-returns,kryo-fallback").finds(raised)
	repo.lint("--enable", "local-env-without-webui").finds(lowered, raised, debug, "Debug.java:11 warning local-env-without-webui")
}

func TestExcludePatterns(t *testing.T) {
	repo := newRepo(t, src+"Job.java", job("Job"), "old/jobs/Old.java", job("Old", anError))
	for pattern, code := range map[string]int{
		"old": 0, "old/": 0, "./old": 0, "/old": 0, "old/**": 0, "jobs": 0, "old/*": 0, "Old.java": 0, "**/O*.java": 0, "{old,new}/jobs": 0,
		"/jobs": 1, "./jobs": 1, "ol": 1, "old/*.java": 1,
	} {
		repo.write(".flinklint.yml", `exclude: ["`+pattern+`"]`)
		for _, path := range []string{".", "old/jobs/Old.java"} {
			if o := repo.run(path); o.code != code {
				t.Errorf("with %s, want exit code %d, but %s", pattern, code, o)
			}
		}
	}
}

func TestExcludedHelperStaysSilentWhenUsed(t *testing.T) {
	repo := newRepo(t, src+"Job.java", job("Job", "Old.main(args);"), src+"Old.java", job("Old", anError))
	repo.lint().finds("Old.java:10 error missing-returns")
	repo.write(".flinklint.yml", "exclude: [Old.java]")
	repo.lint().exits(0).finds().says("1 excluded")
}

func TestConfigFlag(t *testing.T) {
	repo := faulty(t, ".flinklint.yml", "not: valid", "old/Old.java", job("Old", anError),
		"ci/lint.yml", "rules: {missing-returns: off}\nexclude: [/old]\nflink-version: 1.20")
	repo.lint("--config", "ci/lint.yml").finds(jobWarning).says("1 excluded", "Flink 1.20, from the configuration")
	repo.lint("--config", "ci/lint.yml", "--flink-version", "1.17").says("Flink 1.17, from --flink-version")
}

func TestNearestConfigGovernsEachFile(t *testing.T) {
	repo := faulty(t, ".flinklint.yml", "rules: {missing-returns: off}\nexclude: [vendor]",
		"a/pom.xml", pom("1.20.1"), "a/"+src+"A.java", job("A", anError, streamsOrders), "a/"+src+"Order.java", order(false),
		"a/.flinklint.yaml", "types: {kryo-accepted: [shop.Order]}\nflink-version: 1.18",
		"vendor/.flinklint.yml", "from: another release", "vendor/V.java", job("V", anError))
	const inner = "A.java:10 error missing-returns"
	repo.lint().finds(inner, jobWarning).says("Read 3 Java files", "Flink 1.18,", "Flink 1.20.1,")
	repo.lint(src+"Job.java", "a/"+src+"A.java", "vendor/V.java").finds(inner, jobWarning)
	repo.lint("a").finds(inner)

	repo.write("a/.flinklint.yaml", "rule: {}")
	repo.run().exits(2).says(".flinklint.yaml:1: ")
	repo.lint("src").finds(jobWarning)
}

func TestTypeFacts(t *testing.T) {
	repo := newRepo(t, src+"Order.java", order(false), src+"Job.java", job("Job", streamsOrders,
		`com.acme.Client client = new com.acme.Client(); env.fromElements("a").filter(word -> client.knows(word)).print();`,
		`Order first = new Order("a"); env.fromElements("a").filter(word -> word.equals(first.id)).print();`))
	repo.lint().finds("Job.java:12 error nonserializable-capture", orderKryo)
	repo.write(".flinklint.yml", "types:\n  serializable: [shop.Order]\n  not-serializable: [com.acme.Client]\n  kryo-accepted: [shop.Order]")
	repo.lint().finds("Job.java:11 error nonserializable-capture")
}

func TestPlatformFacts(t *testing.T) {
	platform := newFolder(t, "cluster.yaml", "state.checkpoints.dir: s3://checkpoints\n")
	repo := newRepo(t, src+"Job.java", job("Job", "env.enableCheckpointing(1000);",
		`env.fromElements("a").keyBy(word -> word).reduce((a, b) -> a + b).uid("join").print();`))
	repo.run().exits(1).says("missing-state-backend")
	for _, fact := range []string{"managed-checkpointing: true", "cluster-config: " + platform.path("cluster.yaml")} {
		repo.write(".flinklint.yml", "platform:\n  "+fact)
		repo.run().omits("missing-state-backend").says("Read 1 Java file")
	}
}

func TestBadConfig(t *testing.T) {
	repo := faulty(t)
	for text, message := range map[string]string{
		"\nexlude: []":                                      `:2: unknown key "exlude"; the nearest is "exclude"`,
		"rules:\n  kryo_falback: off":                       `:2: unknown rule "kryo_falback"; the nearest is "kryo-fallback"`,
		"rules:\n  kryo-fallback: warn":                     `:2: unknown level "warn"; the nearest is "warning"`,
		"rules:\n  kryo-fallback:":                          `:2: unknown level ""`,
		"rules:\n  kryo-fallback: ERROR":                    `the nearest is "error"`,
		"rules:\n\tkryo-fallback: off":                      "spaces, not tabs",
		"rules: [kryo-fallback]":                            ":1: expected keys with values",
		"overrides:\n  - path: a":                           `:2: unknown key "path"; the nearest is "paths"`,
		"overrides:\n  - rules: {}":                         ":2: this override has no paths",
		"exclude: [a]\nexclude: [b]":                        `:2: "exclude" is already set on line 1`,
		"exclude: ['[a']":                                   "is not a valid glob",
		"exclude: ['']":                                     "is not a valid glob",
		"exclude: ['!a']":                                   "cannot be negated",
		"exclude: ['../a']":                                 "leads out of the folder",
		`exclude: ['a\b']`:                                  "separate folders with /",
		"exclude:\n  - **/a":                                "not valid YAML: line 2",
		"flink-version: latest":                             `:1: "latest" is not a Flink version`,
		"types: {kryo-accepted: [a.*]}":                     "not the qualified name of a class",
		"types: {serializable: a.B, not-serializable: a.B}": "listed both",
		"platform: {cluster-config: none.yaml}":             "none.yaml",
		"platform: {managed-checkpointing: maybe}":          "expected true or false",
		"exclude: [a]\n---\nexclude: [b]":                   "a second YAML document",
	} {
		repo.write(".flinklint.yml", text)
		repo.run().exits(2).says(".flinklint.yml", message)
	}
	for _, text := range []string{"", "# nothing yet\n", "---\nrules:\nexclude:\n---\n"} {
		repo.write(".flinklint.yml", text)
		repo.lint().finds(jobError, jobWarning)
	}
	repo.write(".flinklint.yaml", "")
	repo.run().exits(2).says("keep one")
}

func TestDocumentedConfig(t *testing.T) {
	faulty(t, ".flinklint.yml", snippet(t, "docs/configuration.md", "overrides:"), "deploy/flink-conf.yaml", "").
		lint().exits(1).finds(jobError, jobWarning)
}

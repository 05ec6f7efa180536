package api_test

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"testing"

	"flinklint/lint/java/api"
	"flinklint/lint/release"
)

const (
	sourceFunction       = "org.apache.flink.streaming.api.functions.source.SourceFunction"
	legacySourceFunction = "org.apache.flink.streaming.api.functions.source.legacy.SourceFunction"
	dataStream           = "org.apache.flink.streaming.api.datastream.DataStream"
	environment          = "org.apache.flink.streaming.api.environment.StreamExecutionEnvironment"
)

func mustClass(t *testing.T, v release.Version, name string) *api.Class {
	t.Helper()
	c := api.For(v).Class(name)
	if c == nil {
		t.Fatalf("%s is missing in %s", name, v)
	}
	return c
}

func named(members []api.Member, name string) []api.Member {
	return slices.DeleteFunc(slices.Clone(members), func(m api.Member) bool { return m.Name != name })
}

var typeArguments = regexp.MustCompile(`<[^<>]*>`)

// supertypes returns the binary names of a class's superclass and interfaces.
func supertypes(c *api.Class) (names []string) {
	signature := c.Signature
	for strings.Contains(signature, "<") {
		signature = typeArguments.ReplaceAllString(signature, "")
	}
	for super := range strings.FieldsFuncSeq(signature, func(r rune) bool { return r == ';' }) {
		names = append(names, strings.ReplaceAll(strings.ReplaceAll(super[1:], ".", "$"), "/", "."))
	}
	return names
}

func isSerializable(t *testing.T, v release.Version, name string) bool {
	t.Helper()
	return name == "java.io.Serializable" || slices.ContainsFunc(supertypes(mustClass(t, v, name)), func(super string) bool {
		return isSerializable(t, v, super)
	})
}

func TestSourceFunctionMovesToLegacy(t *testing.T) {
	for _, v := range []release.Version{release.V1_12, release.V1_20, release.V2_0, release.V2_3} {
		old, legacy := api.For(v).Class(sourceFunction) != nil, api.For(v).Class(legacySourceFunction) != nil
		if old != (v < release.V2_0) || legacy == old {
			t.Errorf("%s has SourceFunction: %t, legacy.SourceFunction: %t", v, old, legacy)
		}
	}
}

// releasesOf returns the first and the last release that have a class.
func releasesOf(name string) (span [2]release.Version) {
	for v := release.Oldest; v <= release.Newest; v++ {
		if v == v.Nearest() && api.For(v).Class(name) != nil {
			span = [2]release.Version{cmp.Or(span[0], v), v}
		}
	}
	return span
}

func TestReleases(t *testing.T) {
	for name, want := range map[string][2]release.Version{
		sourceFunction:       {release.V1_12, release.V1_20},
		legacySourceFunction: {release.V2_0, release.V2_3},
		dataStream:           {release.V1_12, release.V2_3},
		"org.apache.flink.api.common.functions.OpenContext": {release.V1_19, release.V2_3},
		"java.lang.String":             {release.Oldest, release.Newest},
		"org.apache.flink.NoSuchClass": {},
		"org.apache.flink.util.*":      {},
	} {
		if got := releasesOf(name); got != want {
			t.Errorf("%s is in %v, want %v", name, got, want)
		}
	}
}

func TestMembersFollowTheRelease(t *testing.T) {
	for v, want := range map[release.Version]bool{release.V1_12: true, release.V1_20: true, release.V2_0: false} {
		if got := len(named(mustClass(t, v, environment).Methods(), "setStateBackend")) > 0; got != want {
			t.Errorf("%s has setStateBackend: %t, want %t", v, got, want)
		}
	}
}

func TestNested(t *testing.T) {
	for name, want := range map[string][]string{"java.util.Map": {"Entry"}, "java.util.List": nil, "no.Such": nil} {
		if got := api.Nested(name); !slices.Equal(got, want) {
			t.Errorf("Nested(%s) = %v, want %v", name, got, want)
		}
	}
}

func TestMethodsNamedAreThoseOfTheWholeList(t *testing.T) {
	for _, name := range []string{environment, "java.lang.String", "java.util.ArrayList"} {
		c := mustClass(t, release.V2_0, name)
		for _, m := range slices.Concat(c.Fields(), c.Methods()) {
			if got, want := c.MethodsNamed(m.Name), named(c.Methods(), m.Name); !slices.Equal(got, want) {
				t.Errorf("%s.%s: got %v, want %v", name, m.Name, got, want)
			}
		}
	}
}

func TestUnknownNames(t *testing.T) {
	for _, name := range []string{"", "#", "a", "zzz", "java.util", "java.util.*", "java.util.Lis", "java.util.Map.Entry", "java.util.List\n"} {
		if c := api.For(release.Default).Class(name); c != nil {
			t.Errorf("Class(%q) = %s", name, c.Name)
		}
	}
}

func TestForTakesTheNearestRelease(t *testing.T) {
	for v, want := range map[release.Version]release.Version{0: release.Oldest, 125: release.V1_20, 900: release.Newest} {
		if api.For(v) != api.For(want) {
			t.Errorf("For(%s) is not For(%s)", v, want)
		}
	}
}

func TestSerializableThroughTheHierarchy(t *testing.T) {
	for name, want := range map[string]bool{
		"org.apache.flink.configuration.Configuration":             true,
		"org.apache.flink.configuration.UnmodifiableConfiguration": true,
		"org.apache.flink.api.common.functions.RichMapFunction":    true,
		"java.text.SimpleDateFormat":                               true,
		"java.util.Arrays$ArrayList":                               true,
		"java.time.format.DateTimeFormatter":                       false,
		"java.util.Optional":                                       false,
		"java.sql.Connection":                                      false,
		environment:                                                false,
	} {
		for _, v := range []release.Version{release.Oldest, release.Newest} {
			if got := isSerializable(t, v, name); got != want {
				t.Errorf("%s is Serializable in %s: %t, want %t", name, v, got, want)
			}
		}
	}
}

// Flink's own hierarchies end in the JDK, so that "is it Serializable" has an answer.
func TestCoreHierarchiesAreClosed(t *testing.T) {
	core := regexp.MustCompile(`^(java\.|org\.apache\.flink\.(api|cep|configuration|streaming\.api|table|types|util)\.)`)
	own := regexp.MustCompile(`^(java|javax|jdk|sun|org\.apache\.flink)\.`)
	names := slices.DeleteFunc(api.ClassNames(), func(name string) bool { return !core.MatchString(name) })
	if len(names) < 1000 {
		t.Fatalf("only %d core classes", len(names))
	}
	for _, v := range []release.Version{release.Oldest, release.Default, release.Newest} {
		for _, name := range names {
			c := api.For(v).Class(name)
			if c == nil {
				continue
			}
			for _, super := range supertypes(c) {
				if s := api.For(v).Class(super); own.MatchString(super) && (s == nil || s.Opaque && !c.Opaque) {
					t.Errorf("%s lacks %s, a supertype of %s, or its members", v, super, name)
				}
			}
		}
	}
}

func TestConnectors(t *testing.T) {
	for name, want := range map[string][2]release.Version{
		"org.apache.flink.streaming.connectors.kafka.FlinkKafkaConsumer":                  {release.V1_12, release.V1_20},
		"org.apache.flink.connector.kafka.sink.KafkaSink":                                 {release.V1_14, release.Newest},
		"org.apache.flink.connector.file.sink.FileSink":                                   {release.V1_12, release.Newest},
		"org.apache.flink.connector.datagen.source.DataGeneratorSource":                   {release.V1_17, release.Newest},
		"org.apache.flink.formats.avro.AvroDeserializationSchema":                         {release.V1_12, release.Newest},
		"org.apache.flink.contrib.streaming.state.RocksDBStateBackend":                    {release.V1_12, release.V1_20},
		"org.apache.flink.state.forst.ForStStateBackend":                                  {release.V2_0, release.Newest},
		"com.ververica.cdc.connectors.mysql.source.MySqlSource":                           {release.V1_13, release.V1_20},
		"org.apache.flink.cdc.connectors.mysql.source.MySqlSource":                        {release.V1_14, release.Newest},
		"org.apache.iceberg.flink.sink.FlinkSink":                                         {release.V1_12, release.Newest},
		"org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.node.ObjectNode": {release.V1_12, release.Newest},
	} {
		if got := releasesOf(name); got != want {
			t.Errorf("%s is in %v, want %v", name, got, want)
		} else if mustClass(t, got[1], name).Opaque {
			t.Errorf("%s is opaque", name)
		}
	}
}

func TestLibraries(t *testing.T) {
	for name, serializable := range map[string]bool{
		"com.fasterxml.jackson.databind.ObjectMapper":                 true,
		"com.alibaba.fastjson.JSONObject":                             true,
		"com.alibaba.fastjson2.JSONObject":                            true,
		"com.google.gson.Gson":                                        false,
		"org.json.JSONObject":                                         false,
		"org.apache.avro.Schema":                                      true,
		"org.apache.avro.generic.GenericData$Record":                  false,
		"com.google.protobuf.GeneratedMessageV3":                      true,
		"org.apache.hadoop.conf.Configuration":                        false,
		"org.apache.hadoop.hbase.client.Connection":                   false,
		"redis.clients.jedis.Jedis":                                   false,
		"redis.clients.jedis.JedisPool":                               false,
		"io.lettuce.core.RedisClient":                                 false,
		"org.apache.kafka.clients.producer.KafkaProducer":             false,
		"org.apache.http.impl.client.CloseableHttpClient":             false,
		"org.apache.hc.client5.http.impl.classic.CloseableHttpClient": false,
		"okhttp3.OkHttpClient":                                        false,
		"com.zaxxer.hikari.HikariDataSource":                          false,
		"com.alibaba.druid.pool.DruidDataSource":                      true,
		"org.apache.commons.dbcp2.BasicDataSource":                    false,
		"org.slf4j.Logger":                                            false,
		"org.apache.logging.log4j.Logger":                             false,
		"com.google.common.collect.ImmutableList":                     true,
		"com.github.benmanes.caffeine.cache.Cache":                    false,
		"org.apache.commons.lang3.tuple.Pair":                         true,
		"org.joda.time.format.DateTimeFormatter":                      false,
	} {
		if mustClass(t, release.Default, name).Opaque {
			t.Errorf("%s is opaque", name)
		}
		if got := isSerializable(t, release.Default, name); got != serializable {
			t.Errorf("%s is Serializable: %t, want %t", name, got, serializable)
		}
	}
}

func TestMembers(t *testing.T) {
	for _, test := range []struct {
		class string
		want  api.Member
	}{
		{"java.lang.Long", api.Member{Name: "MIN_VALUE", Access: api.Public | api.Static | api.Final, Signature: "J", Constant: int64(-1 << 63)}},
		{"java.util.jar.JarFile", api.Member{Name: "MANIFEST_NAME", Access: api.Public | api.Static | api.Final, Signature: "Ljava/lang/String;", Constant: "META-INF/MANIFEST.MF"}},
		{"java.time.DayOfWeek", api.Member{Name: "MONDAY", Access: api.Public | api.Static | api.Final | api.Enum, Signature: "Ljava/time/DayOfWeek;"}},
		{"java.util.ArrayList", api.Member{Name: "elementData", Access: api.Transient, Signature: "[Ljava/lang/Object;"}},
		{"java.util.ArrayList", api.Member{Name: "writeObject", Access: api.Private, Signature: "(Ljava/io/ObjectOutputStream;)V"}},
		{"java.util.Arrays", api.Member{Name: "<init>", Access: api.Private, Signature: "()V"}},
		{"java.util.Arrays", api.Member{Name: "asList", Access: api.Public | api.Static | api.Varargs, Signature: "<T:Ljava/lang/Object;>([TT;)Ljava/util/List<TT;>;"}},
		{"java.util.List", api.Member{Name: "getFirst", Access: api.Public, Signature: "()TE;"}},                                                    // JDK 21 and later
		{"java.lang.Thread", api.Member{Name: "suspend", Access: api.Public | api.Final, Signature: "()V"}},                                         // gone in JDK 25
		{"java.lang.String", api.Member{Name: "compareTo", Access: api.Public, Signature: "(Ljava/lang/String;)I"}},                                 // without its bridge
		{"java.util.concurrent.locks.AbstractQueuedSynchronizer$ConditionObject", api.Member{Name: "<init>", Access: api.Public, Signature: "()V"}}, // without the outer instance
		{"org.apache.flink.api.java.tuple.Tuple2", api.Member{Name: "f1", Access: api.Public, Signature: "TT1;"}},
		{"org.apache.flink.api.common.functions.MapFunction", api.Member{Name: "map", Access: api.Public | api.Abstract, Signature: "(TT;)TO;"}},
	} {
		c := mustClass(t, release.Default, test.class)
		if got := named(slices.Concat(c.Fields(), c.Methods()), test.want.Name); !slices.Equal(got, []api.Member{test.want}) {
			t.Errorf("%s has %+v, want %+v", test.class, got, test.want)
		}
	}
}

func TestHeaders(t *testing.T) {
	entry := mustClass(t, release.Default, "java.util.Map$Entry")
	if entry.Access != api.Public|api.Static|api.Interface|api.Abstract || entry.Opaque {
		t.Errorf("Map.Entry has access %x, Opaque %t", entry.Access, entry.Opaque)
	}
	if node := mustClass(t, release.Default, "java.util.HashMap$Node"); !node.Opaque || node.Fields() != nil || node.Methods() != nil {
		t.Errorf("HashMap.Node, which only a field mentions, is %+v", node)
	}
	if base := mustClass(t, release.Default, "java.lang.AbstractStringBuilder"); base.Opaque || base.Access&api.Public != 0 {
		t.Errorf("StringBuilder's superclass has access %x, Opaque %t", base.Access, base.Opaque)
	}
	if !mustClass(t, release.V1_18, "org.apache.flink.table.api.dataview.ListView").HasTypeInfo || entry.HasTypeInfo {
		t.Error("HasTypeInfo must hold for ListView and not for Map.Entry")
	}
}

func BenchmarkClass(b *testing.B) {
	for _, name := range []string{"com.example.Absent", "org.apache.flink.api.common.functions.MapFunction", "java.lang.String", dataStream} {
		b.Run(name[strings.LastIndexByte(name, '.')+1:], func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				api.For(release.Default).Class(name)
			}
		})
	}
}

package job

import "flinklint/lint/internal/words"

// Names of Flink's packages and classes.
const (
	datastream    = "org.apache.flink.streaming.api.datastream."
	cep           = "org.apache.flink.cep."
	functions     = "org.apache.flink.api.common.functions."
	state         = "org.apache.flink.api.common.state."
	eventtime     = "org.apache.flink.api.common.eventtime."
	assigners     = "org.apache.flink.streaming.api.windowing.assigners."
	streamName    = datastream + "DataStream"
	envName       = "org.apache.flink.streaming.api.environment.StreamExecutionEnvironment"
	configName    = "org.apache.flink.configuration.Configuration"
	tagName       = "org.apache.flink.util.OutputTag"
	selectorName  = "org.apache.flink.api.java.functions.KeySelector"
	strategyName  = eventtime + "WatermarkStrategy"
	collectorName = "org.apache.flink.util.Collector"
	futureName    = "org.apache.flink.streaming.api.functions.async.ResultFuture"
	openContext   = functions + "OpenContext"

	// ReduceName and AggregateName are the functions that fold records into state.
	ReduceName    = functions + "ReduceFunction"
	AggregateName = functions + "AggregateFunction"
	// JoinName starts the names of the stages of a window join.
	JoinName = datastream + "JoinedStreams"
	// RichName is the interface of the functions that have open() and a runtime context.
	RichName = functions + "RichFunction"
	// RichAsyncName is the one rich function that can have no state.
	RichAsyncName = "org.apache.flink.streaming.api.functions.async.RichAsyncFunction"
)

// What the methods of the DataStream API do, by name.
var (
	sourceMethods = words.Set(`fromElements fromCollection fromData fromSequence generateSequence fromSource addSource createInput
		socketTextStream readTextFile readFile fromParallelCollection`)
	sinkMethods      = words.Set("addSink sinkTo print printToErr writeAsText writeAsCsv writeToSocket writeUsingOutputFormat")
	partitionMethods = words.Set("rebalance rescale shuffle forward global broadcast partitionCustom")
	windowMethods    = words.Set("window windowAll countWindow countWindowAll timeWindow timeWindowAll")
	// fieldAggregations name a field, and keep the type of their input.
	fieldAggregations = words.Set("sum min max minBy maxBy")
	transformMethods  = words.Set(`map flatMap filter process reduce aggregate apply with transform project select flatSelect
		assignTimestampsAndWatermarks sum min max minBy maxBy`)
	// collectMethods run the job.
	collectMethods = words.Set("executeAndCollect")
	submitMethods  = words.Set("execute executeAsync getStreamGraph getExecutionPlan")
	// uncleaned are the methods that take a function without running the closure cleaner on it.
	uncleaned = words.Set("sinkTo trigger evictor fromSource window windowAll transform")

	// graphMethods are those that make a method worth running when nothing calls it.
	graphMethods = union(sourceMethods, sinkMethods, windowMethods, transformMethods, words.Set(`keyBy where partitionCustom
		createLocalEnvironment createLocalEnvironmentWithWebUI orderedWait unorderedWait orderedWaitWithRetry unorderedWaitWithRetry`))
)

func union(sets ...map[string]bool) map[string]bool {
	all := map[string]bool{}
	for _, set := range sets {
		for word := range set {
			all[word] = true
		}
	}
	return all
}

package closure

import (
	"slices"
	"strings"

	"flinklint/lint/java/eval"
	"flinklint/lint/java/syntax"
	"flinklint/lint/java/types"
)

// resources lists the types that are not final, but none of whose implementations can be serialized.
var resources = strings.Fields(`
	java.io.InputStream java.io.OutputStream java.io.Reader java.io.Writer java.lang.Thread java.lang.ThreadLocal
	java.lang.ClassLoader java.net.Socket java.net.URLConnection java.net.http.HttpClient java.nio.Buffer java.nio.charset.Charset
	java.nio.charset.CharsetDecoder java.nio.charset.CharsetEncoder java.nio.channels.Channel java.nio.file.Path
	java.security.MessageDigest java.security.Signature java.security.KeyFactory java.security.KeyStore java.sql.Connection
	java.sql.Statement java.sql.ResultSet java.text.Collator java.text.BreakIterator java.util.Base64$Decoder java.util.Base64$Encoder
	java.util.ResourceBundle java.util.Timer java.util.concurrent.CompletableFuture java.util.concurrent.ExecutorService
	java.util.concurrent.ThreadFactory java.util.logging.Logger java.util.stream.BaseStream javax.crypto.Cipher javax.crypto.Mac
	javax.net.ssl.SSLContext javax.script.ScriptEngine javax.xml.parsers.DocumentBuilder javax.xml.parsers.DocumentBuilderFactory
	org.apache.flink.streaming.api.datastream.DataStream org.apache.flink.streaming.api.datastream.DataStreamSink
	org.apache.flink.streaming.api.datastream.BroadcastStream org.apache.flink.streaming.api.environment.StreamExecutionEnvironment
	org.apache.flink.table.api.Table org.apache.flink.table.api.TableEnvironment org.apache.hadoop.conf.Configuration
	org.apache.hadoop.fs.FileSystem org.apache.hadoop.hbase.client.Connection org.apache.hadoop.hbase.client.Table
	org.apache.http.impl.client.CloseableHttpClient org.apache.hc.client5.http.impl.classic.CloseableHttpClient
	okhttp3.OkHttpClient redis.clients.jedis.Jedis io.lettuce.core.RedisClient com.fasterxml.jackson.core.JsonParser`)

// serializable says whether the class of o implements Serializable. A No that is not sure is the
// declared class's, which a subclass might overturn.
func serializable(o *eval.Object) (is types.Answer, sure bool) {
	switch {
	case o.Function != nil:
		return o.Function.Serializable(), true
	case o.Flavor == eval.View || o.Flavor == eval.ValuesView || o.Flavor == eval.MapEntry:
		return types.No, true
	case o.Flavor != eval.Plain || o.Type.Is(types.Array):
		return types.Yes, true
	}
	is = o.Class.Is(types.SerializableName)
	switch {
	case is != types.No:
		return is, true
	case o.MadeBy != nil && o.MadeBy.Method == nil && o.MadeBy.Class.MembersKnown():
		return types.Unknown, false // the facts lack the constructor that compiles, so they are of another version of the class
	case o.Exact() && !o.Class.IsInterface(), !o.Class.InSource() && o.Class.Has(resources...):
		return types.No, true
	case o.Origin == eval.Returned && o.MadeBy != nil && o.MadeBy.In("java.") &&
		(o.Class.Package() == "java.util.function" || o.Class.Name == "java.util.Iterator" || o.MadeBy.Name == "entry"): // the JDK's own
		return types.No, true
	case o.Class.IsAbstract() || o.Class.InSource() || o.Class.Name == types.ObjectName:
		return types.Unknown, false
	}
	return types.No, false
}

// Part is a value that a library object keeps.
type Part struct {
	Value eval.Value
	// At is the argument that hands it over.
	At syntax.Node
	Handling
}

// Held returns what a library object was given to keep: the functions, schemas and strategies that went to
// a Flink constructor, factory, builder or setter, and the parts of a composed Comparator.
func Held(o *eval.Object) []Part {
	var parts []Part
	var setters []*types.Method
	if owner := configured(o); owner != nil {
		for _, slot := range owner.Slots() {
			if slot.Setter != nil {
				parts = append(parts, Part{slot.Value(), slot.At, handlingOf(&eval.Call{Name: slot.Setter.Name, Method: slot.Setter})})
				setters = append(setters, slot.Setter)
			}
		}
	}
	for c := o.MadeBy; c != nil && c.Method != nil && c.In("org.apache.flink.", "com.ververica.", "java.util.Comparator"); {
		if c.In("org.apache.flink.streaming.api.datastream.", "org.apache.flink.streaming.api.environment.", "org.apache.flink.table.api.") || strings.HasPrefix(c.Name, "get") {
			break
		}
		if !slices.Contains(setters, c.Method) {
			parts = append(parts, partsOf(c)...)
		}
		recv := eval.AsObject(c.Recv)
		switch {
		case recv == nil || c.Name == types.Constructor || strings.HasPrefix(c.Name, "create"):
			return parts
		case recv.Function != nil || recv.Class.InSource(): // a default method that wraps its receiver
			return append(parts, Part{Value: recv, At: c.Node.Field(syntax.AsObject)})
		}
		c = recv.MadeBy
	}
	return parts
}

// partsOf returns the arguments that a call keeps.
func partsOf(c *eval.Call) (parts []Part) {
	for i, arg := range c.Args {
		param := c.Param(i).Decl()
		if len(eval.Objects(arg)) > 0 && param != nil && (c.In("java.", "org.apache.flink.streaming.util.retryable.") || param.IsAbstract() && param.Has(types.SerializableName)) {
			parts = append(parts, Part{arg, c.ArgNode(i), handlingOf(c)})
		}
	}
	return parts
}

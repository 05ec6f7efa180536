<ruleset name="flink" xmlns="http://pmd.sourceforge.net/ruleset/2.0.0">
  <description>Five of flinklint's rules, as patterns.</description>
  <rule name="missing-returns" language="java" message="a lambda that makes a tuple needs returns()"
        class="net.sourceforge.pmd.lang.rule.xpath.XPathRule">
    <properties>
      <property name="xpath">
        <value>//MethodCall[@MethodName = ('map', 'flatMap')][not(parent::MethodCall[@MethodName = 'returns'])]
          [ArgumentList/LambdaExpression//MethodCall/*[1][matches(string-join((@Name, ClassType/@SimpleName)), '^Tuple\d+$')]]</value>
      </property>
    </properties>
  </rule>
  <rule name="local-env-without-webui" language="java" message="a local environment without the web UI"
        class="net.sourceforge.pmd.lang.rule.xpath.XPathRule">
    <properties>
      <property name="xpath">
        <value>//MethodCall[@MethodName = 'createLocalEnvironment']</value>
      </property>
    </properties>
  </rule>
  <rule name="nonserializable-field" language="java" message="a field of a function that cannot be serialized"
        class="net.sourceforge.pmd.lang.rule.xpath.XPathRule">
    <properties>
      <property name="xpath">
        <value>//ClassDeclaration[(ExtendsList | ImplementsList)/ClassType[ends-with(@SimpleName, 'Function')]]/ClassBody
          /FieldDeclaration[ClassType/@SimpleName = ('Connection', 'DateTimeFormatter', 'ExecutorService')]
          [not(pmd-java:modifiers() = ('transient', 'static'))]</value>
      </property>
    </properties>
  </rule>
  <rule name="runtime-context-too-early" language="java" message="getRuntimeContext() in a constructor"
        class="net.sourceforge.pmd.lang.rule.xpath.XPathRule">
    <properties>
      <property name="xpath">
        <value>//ConstructorDeclaration//MethodCall[@MethodName = 'getRuntimeContext']</value>
      </property>
    </properties>
  </rule>
  <rule name="unsafe-collection" language="java" message="an immutable collection in a record"
        class="net.sourceforge.pmd.lang.rule.xpath.XPathRule">
    <properties>
      <property name="xpath">
        <value>//MethodCall[@MethodName = 'collect']/ArgumentList
          //MethodCall[@MethodName = 'of'][TypeExpression/ClassType/@SimpleName = ('List', 'Set', 'Map')]</value>
      </property>
    </properties>
  </rule>
</ruleset>

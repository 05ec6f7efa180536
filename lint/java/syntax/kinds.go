package syntax

// Kind is the kind of a node, named as in tree-sitter's Java grammar.
type Kind uint8

// The kinds of node. None is the kind of the zero Node, Token that of an operator or a modifier
// keyword, and Other that of the nodes that flinklint has no use for.
const (
	None Kind = iota
	Token
	Other
	Error
	Identifier
	TypeIdentifier
	DecimalIntegerLiteral
	HexIntegerLiteral
	OctalIntegerLiteral
	BinaryIntegerLiteral
	DecimalFloatingPointLiteral
	HexFloatingPointLiteral
	True
	False
	CharacterLiteral
	StringLiteral
	NullLiteral
	BooleanType
	VoidType
	IntegralType
	FloatingPointType
	This
	Super
	LineComment
	BlockComment
	Program
	CastExpression
	AssignmentExpression
	BinaryExpression
	InstanceofExpression
	LambdaExpression
	InferredParameters
	TernaryExpression
	UnaryExpression
	UpdateExpression
	ArrayCreationExpression
	DimensionsExpr
	ParenthesizedExpression
	ClassLiteral
	ObjectCreationExpression
	FieldAccess
	ArrayAccess
	MethodInvocation
	ArgumentList
	MethodReference
	TypeArguments
	Wildcard
	Dimensions
	SwitchExpression
	SwitchBlock
	SwitchBlockStatementGroup
	SwitchRule
	SwitchLabel
	TypePattern
	RecordPattern
	RecordPatternComponent
	Block
	ExpressionStatement
	LabeledStatement
	AssertStatement
	DoStatement
	BreakStatement
	ContinueStatement
	ReturnStatement
	YieldStatement
	SynchronizedStatement
	ThrowStatement
	TryStatement
	CatchClause
	CatchFormalParameter
	CatchType
	FinallyClause
	TryWithResourcesStatement
	ResourceSpecification
	Resource
	IfStatement
	WhileStatement
	ForStatement
	EnhancedForStatement
	MarkerAnnotation
	Annotation
	AnnotationArgumentList
	ElementValuePair
	ElementValueArrayInitializer
	PackageDeclaration
	ImportDeclaration
	Asterisk
	EnumDeclaration
	EnumBody
	EnumBodyDeclarations
	EnumConstant
	ClassDeclaration
	Modifiers
	TypeParameters
	TypeParameter
	TypeBound
	Superclass
	SuperInterfaces
	TypeList
	ClassBody
	StaticInitializer
	ConstructorDeclaration
	ConstructorBody
	ExplicitConstructorInvocation
	ScopedIdentifier
	FieldDeclaration
	RecordDeclaration
	AnnotationTypeDeclaration
	InterfaceDeclaration
	ExtendsInterfaces
	InterfaceBody
	ConstantDeclaration
	VariableDeclarator
	ArrayInitializer
	AnnotatedType
	ScopedTypeIdentifier
	GenericType
	ArrayType
	FormalParameters
	FormalParameter
	SpreadParameter
	LocalVariableDeclaration
	MethodDeclaration
	CompactConstructorDeclaration
)

// kindNames lists the grammar's names in the order of the constants, from Error on.
const kindNames = `ERROR identifier type_identifier decimal_integer_literal hex_integer_literal octal_integer_literal
binary_integer_literal decimal_floating_point_literal hex_floating_point_literal true false character_literal
string_literal null_literal boolean_type void_type integral_type floating_point_type this super line_comment
block_comment program cast_expression assignment_expression binary_expression instanceof_expression
lambda_expression inferred_parameters ternary_expression unary_expression update_expression
array_creation_expression dimensions_expr parenthesized_expression class_literal object_creation_expression
field_access array_access method_invocation argument_list method_reference type_arguments wildcard dimensions
switch_expression switch_block switch_block_statement_group switch_rule switch_label type_pattern
record_pattern record_pattern_component block expression_statement labeled_statement assert_statement
do_statement break_statement continue_statement return_statement yield_statement synchronized_statement
throw_statement try_statement catch_clause catch_formal_parameter catch_type finally_clause
try_with_resources_statement resource_specification resource if_statement while_statement for_statement
enhanced_for_statement marker_annotation annotation annotation_argument_list element_value_pair
element_value_array_initializer package_declaration import_declaration asterisk enum_declaration enum_body
enum_body_declarations enum_constant class_declaration modifiers type_parameters type_parameter type_bound
superclass super_interfaces type_list class_body static_initializer constructor_declaration constructor_body
explicit_constructor_invocation scoped_identifier field_declaration record_declaration
annotation_type_declaration interface_declaration extends_interfaces interface_body constant_declaration
variable_declarator array_initializer annotated_type scoped_type_identifier generic_type array_type
formal_parameters formal_parameter spread_parameter local_variable_declaration method_declaration
compact_constructor_declaration`

// Role is the part that a node plays in its parent; the grammar calls it a field.
type Role uint8

// The roles.
const (
	NoRole Role = iota
	AsAlternative
	AsArguments
	AsArray
	AsBody
	AsCondition
	AsConsequence
	AsConstructor
	AsDeclarator
	AsDimensions
	AsElement
	AsField
	AsIndex
	AsInit
	AsInterfaces
	AsKey
	AsLeft
	AsName
	AsObject
	AsOperand
	AsOperator
	AsParameters
	AsPattern
	AsResources
	AsRight
	AsSuperclass
	AsType
	AsTypeArguments
	AsTypeParameters
	AsUpdate
	AsValue
)

// roleNames lists the grammar's names in the order of the constants, from AsAlternative on.
const roleNames = `alternative arguments array body condition consequence constructor declarator dimensions element field index
init interfaces key left name object operand operator parameters pattern resources right superclass type
type_arguments type_parameters update value`

package job

import (
	"slices"

	"flinklint/lint/java/syntax"
)

// Decides reports whether the result of the call goes into what its Run returns, as a value or as a condition.
// It is followed through expressions, local variables and returns, and not through fields.
func (c *Call) Decides() bool {
	if c.Where.Initializing || c.Where.Deferred {
		return false
	}
	return !slices.ContainsFunc(append(slices.Clip(c.Stack), c.Node), func(n syntax.Node) bool {
		return !reachesResult(n, map[string]bool{})
	})
}

// enclosingCode returns the method, constructor or lambda around a node.
func enclosingCode(n syntax.Node) syntax.Node {
	for n = n.Parent(); n.Valid() && n.Kind() != syntax.ClassBody; n = n.Parent() {
		if k := n.Kind(); k == syntax.MethodDeclaration || k == syntax.ConstructorDeclaration || k == syntax.LambdaExpression {
			return n
		}
	}
	return syntax.Node{}
}

// reachesResult reports whether the value of an expression goes into the result of the code around it.
func reachesResult(n syntax.Node, followed map[string]bool) bool {
	if n.Kind() == syntax.MethodReference {
		return true
	}
	for ; n.Valid(); n = n.Parent() {
		switch around := n.Parent(); around.Kind() {
		case syntax.ReturnStatement, syntax.LambdaExpression:
			return true
		case syntax.VariableDeclarator:
			return localReachesResult(around.Field(syntax.AsName), followed)
		case syntax.AssignmentExpression:
			return n.Role() != syntax.AsLeft && localReachesResult(leftmost(around.Field(syntax.AsLeft)), followed)
		case syntax.ExpressionStatement:
			if around.Parent().Kind() != syntax.SwitchRule { // as in `key.append(salt);`
				return localReachesResult(leftmost(n), followed)
			}
		case syntax.IfStatement:
			return choosesResult(around, followed)
		case syntax.ThrowStatement, syntax.Block:
			return false
		default:
		}
	}
	return false
}

// leftmost returns the name that a chain of calls and field accesses starts with.
func leftmost(n syntax.Node) syntax.Node {
	for n.Field(syntax.AsObject).Valid() {
		n = n.Field(syntax.AsObject)
	}
	return n
}

func localReachesResult(name syntax.Node, followed map[string]bool) bool {
	if name.Kind() != syntax.Identifier || followed[name.Text()] {
		return false
	}
	followed[name.Text()] = true
	declared, reaches := false, false
	enclosingCode(name).Walk(func(n syntax.Node) bool {
		switch {
		case n.Kind() != syntax.Identifier || n.Text() != name.Text() || n.Role() == syntax.AsField:
		case n.Role() == syntax.AsName:
			declared = declared || n.Parent().Kind() == syntax.VariableDeclarator
		case declared && n.Start() > name.Start():
			reaches = reaches || reachesResult(n, followed)
		}
		return !reaches
	})
	return reaches
}

// choosesResult reports whether a branch of an if statement returns, or assigns a local that goes into the result.
func choosesResult(statement syntax.Node, followed map[string]bool) (chooses bool) {
	statement.Walk(func(n syntax.Node) bool {
		chooses = chooses || n.Kind() == syntax.ReturnStatement ||
			n.Kind() == syntax.AssignmentExpression && localReachesResult(leftmost(n.Field(syntax.AsLeft)), followed)
		return !chooses
	})
	return chooses
}

// isResult reports whether the Run returns the result of the call as it is.
func (c *Call) isResult() bool {
	return !slices.ContainsFunc(append(slices.Clip(c.Stack), c.Node), func(n syntax.Node) bool {
		around := n.Parent().Kind()
		return around != syntax.ReturnStatement && around != syntax.LambdaExpression && n.Kind() != syntax.MethodReference
	})
}

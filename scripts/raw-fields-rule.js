// An eslint rule for the packages other than ir-core: they may not touch a `_` member that ir-core declares.
const IN_CORE = /[\\/]ir-core[\\/]src[\\/]/;

module.exports = {
  meta: { messages: { raw: "{{name}} stays inside ir-core; use a function from ir-core/internal." } },
  create(context) {
    const { getTypeAtLocation } = context.sourceCode.parserServices;
    function check(owner, property) {
      const { name } = property;
      const declarations = getTypeAtLocation(owner).getNonNullableType().getProperty(name)?.declarations ?? [];
      if (declarations.some((each) => IN_CORE.test(each.getSourceFile().fileName))) {
        context.report({ node: property, messageId: "raw", data: { name } });
      }
    }
    return {
      "MemberExpression[computed=false][property.name=/^_/]": (node) => check(node.object, node.property),
      "ObjectPattern > Property[key.name=/^_/]": (node) => check(node.parent, node.key),
    };
  },
};

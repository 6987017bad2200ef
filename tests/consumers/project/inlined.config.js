export default { ssr: { noExternal: true }, test: { server: { deps: { inline: [/node_modules.prime-games/] } } } };

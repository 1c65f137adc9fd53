
@link "compatibility/objects_unmapped.vert" if @specularMap
#if @specularMap
int mirrorwindNamedMaterial();
void mirrorwindUnmapped_main();
#endif

void main()
{
#if @specularMap
    if (mirrorwindNamedMaterial() != 0)
        mirrorwindUnmapped_main();
    else
#endif
        mirrorwindMappedMain();
}

/* Stands in for openmw.exe. It writes its directory and its arguments, one a line, to the file named in ARGUMENTS. */
#include <stdio.h>
#include <stdlib.h>
#include <wchar.h>

int wmain(int count, wchar_t** arguments) {
    FILE* file = _wfopen(_wgetenv(L"ARGUMENTS"), L"wb");
    arguments[0] = _wgetcwd(NULL, 0);
    for (int index = 0; index < count; ++index) {
        fputws(arguments[index], file);
        fputws(L"\n", file);
    }
    fclose(file);
    return 42;
}

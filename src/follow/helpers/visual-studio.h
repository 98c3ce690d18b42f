/* Stands in for tchar.h, SDKDDKVer.h and the precompiled headers, with which Visual Studio starts
 * every project. A project's own are found first. */
#include <stdio.h>
#define _tmain main
#define _TCHAR char
#define TCHAR char

@echo off
rem Double-click this on Windows to open the studio, or drop a folder of matches on it.
setlocal
title Roundsmith
if not exist "%~dp0scripts\launch.py" goto packed

rem Without Python, "python" may still exist and only point to the Store, so each is tried.
set "python=py -3"
%python% -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>nul
if "%errorlevel%"=="0" goto launch
set "python=python"
%python% -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>nul
if "%errorlevel%"=="0" goto launch

echo Roundsmith needs Python 3.11 or later.
echo Install it from https://www.python.org/downloads/ and then start Roundsmith again.
goto failed

:packed
echo Unpack the whole download first: right-click the ZIP file and choose Extract All.
echo Then start Roundsmith from the new folder.
goto failed

:launch
%python% "%~dp0scripts\launch.py" %*
if "%errorlevel%"=="0" exit /b 0

:failed
pause
exit /b 1
